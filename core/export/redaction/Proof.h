#pragma once

#include "core/export/redaction/AliasMap.h"
#include "core/export/redaction/Lexicon.h"

#include <unordered_map>

namespace gs {

/// Whose words a text holds.
enum class Voice : std::uint8_t {
    Cluster,
    /// The engineer's, who may write in another language than English.
    Engineer,
};

/// Finds the words that are not known to be harmless, and the names that the customer chose. It needs to know nothing
/// of what they are or of the program that printed them.
class Proof {
public:
    struct Doubt {
        std::string_view text;
        Sensitive kind;
    };

    /// Stands in a text for bytes that have been dealt with.
    static constexpr char settled = '\x01';

    /// Makes the words of a public name or text harmless.
    void admit(std::string_view text);
    /// A namespace, workload or repository of the customer. It is doubted even if it is made of harmless words.
    void addName(std::string_view name, Sensitive kind);
    /// A plain word that was a value in one place is doubted in sentences too.
    void addValue(std::string_view word);

    bool isHarmless(std::string_view name) const;
    std::vector<Doubt> doubtsIn(std::string_view text, Voice voice);

private:
    /// What can be said of a token, which is words joined by dashes and underscores, wherever it stands.
    struct Part {
        enum class Unless : std::uint8_t { Never, NoValue, NoName, Digest };
        std::size_t begin, end;
        Sensitive kind;
        Unless unless;
    };
    struct Name {
        Sensitive kind;
        bool isHarmless;
    };
    using Words = std::vector<std::string_view>;

    const std::vector<Part>& partsOf(std::string_view token);
    std::optional<Part> nameAt(std::string_view token, const Words& words, std::size_t first) const;
    bool isExcused(const Part& part, std::string_view text, std::string_view token) const;

    NameSet m_admitted;
    NameSet m_values;
    std::map<std::string, Name, std::less<>> m_names;
    std::unordered_map<std::string, std::vector<Part>> m_parts;
};

} // namespace gs
