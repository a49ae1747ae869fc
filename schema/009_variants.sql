-- What SQL needs to give a word its standard spelling.

create table word_folds (variant varchar not null, standard varchar not null);
comment on table word_folds is 'The variant spellings that the stored identities follow, such as 身分 for 身份.';
