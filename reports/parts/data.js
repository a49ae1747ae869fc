pylex.receive("{{ name }}", {{ data | replace("<", "\\u003c") }});
