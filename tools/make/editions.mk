# The editions of a lesson. Each is one row here, which make, the tool and the scripts all read, and a
# target of the same name. The first page and the first PDF are the ones that every build makes.
#
#   file       its name in build/, with NAME for the lesson and % for the language; .html, .pdf, .docx or .epub
#   keeps      the parts that it shows beside the lesson's core: details, online, answers, index and slides;
#              one that keeps slides is a deck
#   answers    where it has them, if it keeps them: in-place, or at-back
#   published  when a site has it: always; own-slides, if the lesson has a ::: slide; or on-request, if
#              course.yaml names it. Only the first kind is made without being asked for
#   link       the key in style/words/ of a link to it; without one, the link says PDF, DOCX and so on
#   note       the key of a note on its first page, if it shows code
#
#                      file            keeps                          answers   published   link        note
edition.html        := NAME.%.html     details,online,answers,index   in-place  always      -           -             ## the HTML alone
edition.pdf         := NAME.%.pdf      details,answers,index          at-back   always      -           -             ## the PDF alone
edition.handout     := handout.%.pdf   -                              -         always      handout     handout_note  ## a PDF without appendices, answers or code details
edition.slides-html := slides.%.html   details,online,answers,slides  in-place  own-slides  slides      -             ## the deck for a browser alone
edition.slides-pdf  := slides.%.pdf    details,online,answers,slides  in-place  own-slides  slides_pdf  -             ## the deck as a PDF alone
edition.docx        := NAME.%.docx     details,answers                at-back   on-request  -           -             ## the lesson for Word
edition.epub        := NAME.%.epub     details,answers,index          at-back   on-request  -           -             ## the lesson as an e-book
