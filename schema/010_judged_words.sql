-- The words that `core` files without a concept, the strings that it knows to be no words, and new words
-- that belong to no region.

create table dictionary_places (
    dictionary varchar not null,
    region varchar,
    word varchar not null,
    spelling varchar not null,
    head varchar not null
);
comment on table dictionary_places is
'Source. Words that a dictionary files under a head of Cilin. No region means that all regions use it.';

create table dictionary_strings (dictionary varchar not null, string varchar not null, kind varchar not null);
comment on table dictionary_strings is
'Source. Strings judged to be a name, phrase or fragment. A personal name is # and 8 digits of its MD5.';

alter table key_words add column is_shared boolean default false;
comment on column key_words.is_shared is 'A new word that all regions use, under the one that uses it most.';

alter table proposals alter column region drop not null;
