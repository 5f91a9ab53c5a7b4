# How pandoc reads the prose. Newer versions would write MathML, which WeasyPrint cannot set.
from: commonmark+footnotes+pipe_tables+tex_math_dollars+smart
to: html5
wrap: none
verbosity: ERROR
html-math-method:
  method: plain
