{# JSON.parse reads megabytes about twice as fast as a literal is read. #}
pylex.receive("{{ name }}", JSON.parse({{ data | quoted | replace("<", "\\u003c") }}));
