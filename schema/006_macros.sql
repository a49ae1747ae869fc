-- What SQL needs to fold a word's script.

create table script_folds (written varchar not null, folded varchar not null);
comment on table script_folds is
'Derived. One row: the characters that folding changes, and what each becomes.';
