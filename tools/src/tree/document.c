#include "tree/document.h"

Node *document_word(const Document *document, const char *key)
{
    Node *word = g_hash_table_lookup(document->words, key);
    if (!word)
        fault_give_up("style/words/en.txt",
                      text_format("the page needs a word here; add a line `%s: Text`", key));
    if (word->message->lack)
        fault(word->place, "%s", word->message->lack);
    return word;
}

const char *document_word_for(const Node *target)
{
    if (target->kind == STEP)
        return "line";
    if (target->kind != HEADING)
        return target->block->word;
    return target->heading.is_lettered ? "appendix" : "section";
}

Node *document_back_matter(const Document *document, const char *block)
{
    Node *part = blocks_make(block, document->root->place);
    Node *heading = tree_add(part, tree_node(HEADING, part));
    heading->heading.level = 2;
    heading->anchor = block;
    tree_add(heading, document_word(document, block));
    return part;
}

const char *document_file(const Document *document, const char *name)
{
    return text_format("%s/%s", document->work, name);
}

bool document_has_results(const Document *document)
{
    if (document->results)
        return document->results->tables->len || document->results->claim_names->len;
    EACH(Chunk, chunk, document->web->chunks)
        if (strstr(web_chunk_text(chunk), "record.h"))
            return true;
    return false;
}

bool document_withholds(const Document *document, const Chunk *chunk)
{
    return g_hash_table_contains(document->withheld.chunks, chunk);
}
