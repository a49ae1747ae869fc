-- One row per verb and kept frame.
select verb, frame, probability from verb_frames
order by verb, frame
