<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "https://globalwordnet.github.io/schemas/WN-LMF-1.4.dtd">
<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
  <Lexicon id="pylex" label="{{ label }}" language="{{ language }}" email="" license="NOASSERTION" version="{{ version }}" dc:rights="{{ credits | join(" ") }}">
{% for entry in entries %}
    <LexicalEntry id="pylex-w{{ entry.id }}">
{% if entry.pronunciations %}
      <Lemma writtenForm="{{ entry.word }}" partOfSpeech="{{ entry.pos }}">
{% for variety, pronunciation in entry.pronunciations %}
        <Pronunciation variety="{{ variety }}">{{ pronunciation }}</Pronunciation>
{% endfor %}
      </Lemma>
{% else %}
      <Lemma writtenForm="{{ entry.word }}" partOfSpeech="{{ entry.pos }}"/>
{% endif %}
{% for form in entry.forms %}
      <Form writtenForm="{{ form }}"/>
{% endfor %}
{% for sense in entry.senses %}
      <Sense id="pylex-w{{ entry.id }}-{{ sense.synset }}" synset="pylex-{{ sense.synset }}"
{%- if entry.frames %} subcat="{% for frame in entry.frames %}{{ " " if not loop.first }}pylex-frame-{{ frame | replace(" ", "-") }}{% endfor %}"{% endif %}
{%- if sense.regional %} status="{{ sense.regional | map(attribute="status") | min }}" confidenceScore="{{ "%.3f" % (sense.regional | map(attribute="confidence") | max) }}" dc:coverage="{{ sense.regional | selectattr("region") | join(" ", "region") }}" dc:source="{{ sense.regional | map(attribute="source") | unique | join("; ") }}"{% endif %}
{%- if sense.examples %}>
{% for example, language in sense.examples.items() %}
        <Example language="{{ language }}">{{ example }}</Example>
{% endfor %}
      </Sense>
{% else %}/>
{% endif %}
{% endfor %}
    </LexicalEntry>
{% endfor %}
{% for synset, definitions in synsets %}
    <Synset id="pylex-{{ synset.id }}" ili="" partOfSpeech="{{ synset.pos }}"
{%- if synset.code %} dc:identifier="{{ synset.code }}"{% endif %}
{%- if synset.head in names %} lexfile="{{ synset.head }}" dc:subject="{{ names[synset.head] }}"{% endif %}
{%- if definitions %}>
{% for definition, language in definitions.items() %}
      <Definition language="{{ language }}">{{ definition }}</Definition>
{% endfor %}
    </Synset>
{% else %}/>
{% endif %}
{% endfor %}
{% for frame in inventory %}
    <SyntacticBehaviour id="pylex-frame-{{ frame | replace(" ", "-") }}" subcategorizationFrame="{{ frame }}"/>
{% endfor %}
  </Lexicon>
</LexicalResource>
