#pragma once

#include "core/model/FileIndex.h"

namespace gs {

enum class PasteForm : std::uint8_t {
    NotUnderstood,
    Command,
    Json,
    Yaml,
    Description,
    Table,
    Conditions,
    Log,
    Catalog
};

Message pasteFormInWords(PasteForm form);

/// What each stretch of a paste was read as. The stretches are in order and cover all but white space.
struct PasteSpans : Records {
    struct Entry {
        SourceRef source;
        PasteForm form = PasteForm::NotUnderstood;
        std::vector<ObjectRef> objects;
        std::uint16_t part = 0;
        Message remark;
        bool spoken = false; ///< It has no form that we read, but holds a program's words, which signatures see.
        bool kindGuessed = false; ///< Neither it nor a command says what it is part of, and several kinds could be.
    };

    FileId file = FileId::None;
    std::vector<Entry> entries;
};

} // namespace gs
