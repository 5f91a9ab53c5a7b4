/* Finds the page of the PDF on which each finding of the HTML stands, by the words around it. */
#pragma once
#include "audit/finding.h"
#include "base/program.h"

Running *paging_start(const char *pdf);
void paging_find(GPtrArray *findings, Running *reader);
