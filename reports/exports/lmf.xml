<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "https://globalwordnet.github.io/schemas/WN-LMF-1.4.dtd">
<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
  <Lexicon id="pylex" label="Tongyici Cilin with Pan-Chinese words" language="{{ language }}" email="" license="NOASSERTION" version="{{ version }}">
{% for entry in entries %}
{% set subcat = frames.get(entry["identity"]) if entry["pos"] == "v" %}
    <LexicalEntry id="pylex-w{{ entry["entry"] }}">
      <Lemma writtenForm="{{ entry["word"] }}" partOfSpeech="{{ entry["pos"] }}"/>
{% for form in entry["forms"] if form != entry["word"] %}
      <Form writtenForm="{{ form }}"/>
{% endfor %}
{% for sense in entry["senses"] %}
      <Sense id="pylex-w{{ entry["entry"] }}-{{ sense["synset"][:7] }}" synset="pylex-{{ sense["synset"] }}"
{%- if subcat %} subcat="{% for frame in subcat %}{{ " " if not loop.first }}pylex-frame-{{ frame | replace(" ", "-") }}{% endfor %}"{% endif %}
{%- if sense["regions"] %} status="{{ sense["status"] }}" confidenceScore="{{ "%.3f" % sense["confidence"] }}" dc:coverage="{{ sense["regions"] }}"{% endif %}/>
{% endfor %}
    </LexicalEntry>
{% endfor %}
{% for synset in synsets %}
    <Synset id="pylex-{{ synset["synset"] }}" ili="" partOfSpeech="{{ synset["pos"] }}" lexfile="{{ synset["head"] }}" dc:identifier="{{ synset["code"] }}" dc:subject="{{ synset["head_name"] }}"/>
{% endfor %}
{% for frame in inventory %}
    <SyntacticBehaviour id="pylex-frame-{{ frame | replace(" ", "-") }}" subcategorizationFrame="{{ frame }}"/>
{% endfor %}
  </Lexicon>
</LexicalResource>
