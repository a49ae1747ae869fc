{# JSON.parse reads megabytes faster than a literal is read. #}
pylex.receive("{{ name }}", JSON.parse('{{ data | replace("\\", "\\\\") | replace("'", "\\'") | replace("<", "\\u003c") }}'));
