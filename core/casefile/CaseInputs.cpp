#include "core/casefile/CaseInputs.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/casefile/CaseFile.h"
#include "core/input/CleanContent.h"
#include "core/input/FolderWalk.h"
#include "core/sample/SampleCase.h"

#include <QCryptographicHash>

#include <filesystem>

namespace gs {

namespace fs = std::filesystem;

namespace {

constexpr std::uint64_t mostBytesCarried = 64 * limits::mebibyte;

void addBytes(QCryptographicHash& hash, std::string_view bytes)
{
    hash.addData(QByteArrayView(bytes.data(), qsizetype(bytes.size())));
}

/// The end matters most: a compressed archive keeps the checksum of all its content there.
void addEnds(QCryptographicHash& hash, const Content& content, std::uint64_t bytes)
{
    addBytes(hash, concat("\n", std::to_string(content.size()), "\n"));
    addBytes(hash, content.text(0, bytes).value_or(""));
    if (content.size() > bytes)
        addBytes(hash, content.text(std::max(bytes, content.size() - bytes)).value_or(""));
}

SavedInput carriedInput(const Snapshot& snapshot, std::size_t number)
{
    SavedInput input{SavedInput::Source::Carried, snapshot.inputs()[number].name};
    std::uint64_t bytes = 0;
    for (const auto& index : snapshot.files()) {
        if (index->file.input != number)
            continue;
        bytes += index->file.content->size();
        input.files.push_back({index->file.path, savedContent(index->file.content)});
    }
    return bytes <= mostBytesCarried ? input : SavedInput{SavedInput::Source::Disk, input.name};
}

} // namespace

std::string fingerprintOf(const std::string& path, const Job& job)
{
    constexpr std::uint64_t bytesOfFolderMember = 256;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
        for (const DiskFile& file : listFolder(path, job)) {
            // A case file that is being written has a further suffix.
            if (!file.content || contains(baseName(file.path), caseFileSuffix) || job.stopped())
                continue;
            addBytes(hash, file.path);
            addEnds(hash, *file.content, bytesOfFolderMember);
        }
    } else if (fs::is_regular_file(path, ignored)) {
        addEnds(hash, *contentOfPieces(splitPieces(path)), limits::mebibyte);
    } else {
        return {};
    }
    return hash.result().toHex().toStdString();
}

std::vector<SavedInput> savedInputsOf(const Snapshot& snapshot, const Job& job)
{
    std::vector<SavedInput> saved;
    for (const Input& input : snapshot.inputs()) {
        if (input.name == sampleInputName) {
            saved.push_back({SavedInput::Source::Sample, input.name});
        } else if (std::error_code ignored;
                   input.path.empty() || fs::is_other(input.path, ignored) || input.path.starts_with("/dev/")) {
            saved.push_back(carriedInput(snapshot, saved.size()));
        } else {
            std::string_view path = input.path;
            consumeSuffix(path, "/");
            saved.push_back({SavedInput::Source::Disk, std::string(baseName(path)), std::string(path),
                             fingerprintOf(input.path, job)});
        }
    }
    return saved;
}

InputState findInput(SavedInput& input, const std::string& caseFile, const Job& job)
{
    if (input.source != SavedInput::Source::Disk)
        return InputState::Intact;
    if (input.path.empty())
        return InputState::Missing;
    const std::string here = fingerprintOf(input.path, job);
    if (!here.empty() && (here == input.fingerprint || input.fingerprint.empty()))
        return InputState::Intact;
    std::error_code ignored;
    const std::string beside = fs::absolute(caseFile, ignored).parent_path() / baseName(input.path);
    if (!input.fingerprint.empty() && beside != input.path && fingerprintOf(beside, job) == input.fingerprint) {
        input.path = beside;
        return InputState::Intact;
    }
    return here.empty() ? InputState::Missing : InputState::Changed;
}

Result<> addSavedInputs(CaseLoader& loader, const std::vector<SavedInput>& inputs, const Job& job)
{
    for (const SavedInput& input : inputs) {
        if (input.source == SavedInput::Source::Carried) {
            loader.addFiles({.name = input.name}, input.files, job);
            continue;
        }
        const std::string name = input.source == SavedInput::Source::Sample ? std::string(sampleInputName) : input.path;
        if (auto result = addInput(loader, name, job); !result)
            return result;
    }
    return {};
}

} // namespace gs
