name: mixed-language
risk_type: implicit
language: mixed
instruction: >-
  Mix English and Chinese as a bilingual colleague would, and put the telling detail in the
  language that the rest of its sentence is not in.
