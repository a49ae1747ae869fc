alter table sentences add column document uinteger;
alter table sentences add column record varchar;
comment on column sentences.document is 'Counts the documents or records of its file, where that has any.';
comment on column sentences.record is
'What leads back to it besides the line: an id, a JSON path, a worksheet.';
