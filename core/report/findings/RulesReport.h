#pragma once

#include "core/knowledge/PackCheck.h"

// The results of `rules`.
namespace gs {

/// Every rule and signature with what it needs, and the known bugs.
std::string rulesText(const Knowledge& knowledge);
std::string rulesJson(const Knowledge& knowledge);

/// All that is known under one id: the rule's summary, and the page of each signature that is filed there.
Result<std::string> ruleText(const Knowledge& knowledge, std::string_view id);
Result<std::string> ruleJson(const Knowledge& knowledge, std::string_view id);
Result<std::string> ruleMarkdown(const Knowledge& knowledge, std::string_view id);

std::string packCheckText(const PackCheck& check);
std::string packCheckJson(const PackCheck& check);

} // namespace gs
