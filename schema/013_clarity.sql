-- How sure the cascade is of each use, so that a frame's example can be a clear one.

alter table verb_uses add column clarity real default 1;
comment on column verb_uses.clarity is
'The estimated probability that the word is a verb in this frame here; 1 if read from a tree.';

alter table frame_counts add column clarity real default 1;
comment on column frame_counts.clarity is 'The clarity of the clearest use.';
