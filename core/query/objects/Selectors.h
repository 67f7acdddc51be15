#pragma once

#include "core/base/Result.h"
#include "core/document/Document.h"

namespace gs {

/// The argument of `-l`: "app=web,tier!=db,env in (a,b),!canary". The empty selector matches everything.
class LabelQuery {
public:
    static Result<LabelQuery> parse(std::string_view text);

    bool empty() const { return m_terms.empty(); }
    bool matches(Value labels) const;

private:
    enum class Test : std::uint8_t { Exists, Absent, In, NotIn, Above, Below };
    struct Term {
        std::string key;
        Test test;
        std::vector<std::string> values;

        bool holdsFor(Value label) const;
    };

    std::vector<Term> m_terms;
};

/// The argument of `--field-selector`: "status.phase!=Running,spec.nodeName=worker-0". Unlike an API server, it takes
/// any field.
class FieldQuery {
public:
    static Result<FieldQuery> parse(std::string_view text);

    bool empty() const { return m_terms.empty(); }
    bool matches(Value body) const;

private:
    struct Term {
        std::string path;
        bool equal;
        std::string value;
    };

    std::vector<Term> m_terms;
};

/// Words that a row must all hold, in any case. A word that starts with "-" is one that it must not hold.
class WordFilter {
public:
    explicit WordFilter(std::string_view text = {});

    bool matches(std::span<const std::string_view> cells) const;

private:
    std::vector<std::string> m_words;
};

} // namespace gs
