#pragma once

#include "core/export/bundle/Export.h"
#include "tests/support/Support.h"

namespace gs::test::exports {

using Files = std::map<std::string, std::string>;

/// The constructed cluster "tokyo7" of the company "zebrabank", whose pod cannot pull from a private registry.
GatherBuilder customerGather();

ExportChoice allFindings(const Snapshot& snapshot, ExportFormat format = ExportFormat::Zip);
/// With the program's own painters. Throws if the export fails.
Export exported(const Snapshot& snapshot, const ExportChoice& choice);
/// A pin on the whole of a file.
Pin pinOn(const Snapshot& snapshot, FileId file);

/// Redacts a text with no knowledge of its cluster, as for a paste.
std::string redactedAlone(const std::string& text, const RedactionChoice& choice = {});
/// Each text marks what must go with « and ».
void expectHidden(std::initializer_list<std::string_view> texts, const RedactionChoice& choice = {});

/// What `unzip` or GNU tar finds in a bundle, by the path below its one folder.
Files unpackedBundle(const std::string& path);
std::string textOfPdf(const std::string& pdf);
std::string base64(std::string_view bytes);
/// `text` in lower case, followed by all that base64, percent-encoding and gzip hide in it. It shares no code with the
/// redaction that it checks.
std::string unfolded(const std::string& text);
/// That for all paths and contents.
std::string unfolded(const Files& files);

/// Rule, severity, subject, chain and symptoms of each finding, with the aliases of `aliasMap` turned back.
std::multiset<std::string> outlinesOf(const Snapshot& snapshot, const std::string& aliasMap = {});

} // namespace gs::test::exports
