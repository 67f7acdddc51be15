#pragma once

#include "core/base/Text.h"
#include "core/rules/Diagnosis.h"
#include "core/rules/Rule.h"
#include "core/sample/GatherBuilder.h"
#include "tests/support/Folders.h"

#include <gmock/gmock.h>

#include <filesystem>

/// Starts a test that reads the real gathers and recordings.
#define REQUIRE_DATA()                                                                                                 \
    if (!std::filesystem::exists(gs::test::dataPath("real")))                                                          \
    GTEST_SKIP() << "The real data is not at " << gs::test::dataPath("")

namespace gs::test {

using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

inline const std::string awsGather = "real/gather-4.8-aws/must-gather-aws.tar.xz";
inline const std::string azureGather = "real/gather-4.8.11-azure/must-gather-azure.tar.gz";
inline const std::string gcpGather = "real/gather-4.18-gcp/must-gather.tar.xz";

/// An input under dataPath(), loaded once for the whole run.
SnapshotPtr realCase(const std::string& relative);
/// A folder that holds an archive under dataPath(), unpacked by `tar` once for the whole run.
std::string unpacked(const std::string& relative);
/// The folder of a recording, such as "cvo-stuck-update".
std::string recording(const std::string& name);
/// Loads inputs, and throws if that fails.
SnapshotPtr load(const std::vector<std::string>& paths);
/// A case of one file.
SnapshotPtr loadText(std::string text, const std::string& name = "input.txt");
/// Parses a JSON or YAML text, and throws if that fails.
DocumentPtr parsed(std::string_view text);
Time at(std::string_view rfc3339);

/// A new empty folder, removed when the run ends.
std::string scratchFolder();
std::string readFile(const std::string& path);
/// Makes the folders that it needs, and returns `path`.
std::string writeFile(const std::string& path, std::string_view bytes);
/// Writes a gather into a new scratch folder, and returns that.
std::string writeGather(const GatherBuilder& gather);

struct Output {
    int status = 0;
    std::string out;
    std::string err;
};
/// Runs a gatherscope command in this process.
Output gatherscope(const std::vector<std::string>& arguments);
/// Runs another program, or "gatherscope" itself, and waits for it.
Output runProgram(const std::string& program, const std::vector<std::string>& arguments, const std::string& folder = {},
                  std::string_view input = {});

/// What one rule says before any linking. It keeps its snapshot alive.
struct RuleResult {
    SnapshotPtr snapshot;
    Outcome outcome;
    std::vector<Finding> findings;
};
RuleResult runRule(std::string_view id, const SnapshotPtr& snapshot);
/// The findings of a rule in all clusters, folded ones too.
std::vector<const Finding*> findingsOf(const Snapshot& snapshot, std::string_view rule);
/// "rule: title" for each error and warning in all clusters, folded ones too.
std::vector<std::string> alarmsIn(const Snapshot& snapshot);
/// The quotes of a finding's evidence, one to a line.
std::string quotedEvidence(const Snapshot& snapshot, const Finding& finding);

} // namespace gs::test

namespace gs {
// For the messages of failed expectations.
void PrintTo(const ObjectRef& ref, std::ostream* out);
void PrintTo(const Message& message, std::ostream* out);
} // namespace gs
