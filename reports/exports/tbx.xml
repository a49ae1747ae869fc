<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE martif SYSTEM "TBXcoreStructV02.dtd">
<martif type="TBX" xml:lang="en">
  <martifHeader>
    <fileDesc>
      <titleStmt><title>Pan-Chinese thesaurus</title></titleStmt>
      <sourceDesc>
        <p>Written by pylex.</p>
{% for credit in credits %}
        <p>{{ credit }}</p>
{% endfor %}
      </sourceDesc>
    </fileDesc>
  </martifHeader>
  <text>
    <body>
{% for entry in entries %}
      <termEntry id="{{ entry.id }}">
{% if entry.head in names %}
        <descrip type="subjectField">{{ entry.head }} {{ names[entry.head] }}</descrip>
{% endif %}
{% if entry.gloss %}
        <descrip type="definition" xml:lang="en">{{ entry.gloss }}</descrip>
{% endif %}
{% for language, terms in entry.by_language().items() %}
        <langSet xml:lang="{{ language }}">
{% for term in terms %}
          <tig>
            <term>{{ term.label }}</term>
{% for content in term.contents if content.pronunciation %}
            <termNote type="pronunciation">{{ content.pronunciation }}</termNote>
{% endfor %}
{% if term.region %}
            <termNote type="processStatus">{{ {"accepted": "finalized", "listed": "provisionallyProcessed", "proposed": "unprocessed"}[term.status] }}</termNote>
            <admin type="source">{{ term.source }}</admin>
{% endif %}
{% for content in term.contents %}
{% if content.definition %}
            <descrip type="definition">{{ content.definition }}</descrip>
{% endif %}
{% for example in content.examples %}
            <descrip type="context">{{ example }}</descrip>
{% endfor %}
{% endfor %}
          </tig>
{% endfor %}
        </langSet>
{% endfor %}
      </termEntry>
{% endfor %}
    </body>
  </text>
</martif>
