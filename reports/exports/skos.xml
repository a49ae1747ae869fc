<?xml version="1.0" encoding="UTF-8"?>
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:dct="http://purl.org/dc/terms/" xmlns:skos="http://www.w3.org/2004/02/skos/core#">
{% for id, type, links, texts in resources %}
  <{{ type }} rdf:about="{{ base }}{{ id }}">
{% for property, text, language in texts %}
    <{{ property }}{% if language %} xml:lang="{{ language }}"{% endif %}>{{ text }}</{{ property }}>
{% endfor %}
{% for property, target in links %}
    <{{ property }} rdf:resource="{{ base }}{{ target }}"/>
{% endfor %}
  </{{ type }}>
{% endfor %}
</rdf:RDF>
