/* Finds the page of the PDF on which each finding of the HTML stands, by the words around it. */
#pragma once
#include "audit/finding.h"

void paging_find(GPtrArray *findings, const char *pdf);
