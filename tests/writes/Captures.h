#pragma once

#include "core/analysis/writes/WriteFigures.h"
#include "tests/support/Support.h"

namespace gs::test {

enum class CaptureForm : std::uint8_t {
    AuditWithBodies,
    EtcdFields,
    EtcdSimple,
    EtcdJson,
    WatchJson,
    WatchJsonEvents,
    WatchYaml,
    WatchYamlEvents,
    AuditWithoutBodies,
};
/// The forms that hold what was written.
inline constexpr std::array formsWithBodies{
    CaptureForm::AuditWithBodies, CaptureForm::EtcdFields,      CaptureForm::EtcdSimple, CaptureForm::EtcdJson,
    CaptureForm::WatchJson,       CaptureForm::WatchJsonEvents, CaptureForm::WatchYaml,  CaptureForm::WatchYamlEvents};
std::string fileNameOf(CaptureForm form);

/// A constructed API server, which tells of the requests it gets in each form of capture.
class CapturingServer {
public:
    /// Creates or updates. `content` is a JSON object with `spec` or `status`; if it is as stored, nothing is.
    void put(const ObjectRef& ref, std::string_view content, const Writer& writer, bool toStatus = true);
    void conflict(const ObjectRef& ref, const Writer& writer);
    void remove(const ObjectRef& ref, const Writer& writer);
    void wait(Duration pause) { m_now += pause; }
    /// Forgets the requests so far. The objects that they left open a watch.
    void beginCapture();

    std::string now() const;
    std::string capture(CaptureForm form) const;
    /// A case of one file for each form.
    SnapshotPtr snapshot(const std::vector<CaptureForm>& forms) const;
    /// A must-gather of the objects as they are now.
    GatherBuilder gather() const;

private:
    struct Stored {
        ObjectRef ref;
        std::string content;
        std::string manager;
        std::string createdAt;
        std::string writtenAt;
        int createRevision = 0;
        int revision = 0;
        int version = 0;

        std::string json(bool withResourceVersion = true) const;
    };
    struct Request {
        std::string verb;
        Writer writer;
        Time time;
        int sentRevision = 0;
        int code = 0;
        bool toStatus = false;
        Stored result;

        bool isStored() const { return result.revision != sentRevision; }
    };

    static std::string auditEvent(const Request& request, std::size_t id, bool withBody);
    static std::string etcdEvent(const Request& request, CaptureForm form);
    static std::string watchEvent(const Stored& object, std::string_view verb, CaptureForm form);

    Time m_now = at("2026-03-10T11:00:00Z");
    int m_revision = 100;
    std::map<ObjectRef, Stored> m_objects;
    std::map<ObjectRef, Stored> m_baseline;
    std::vector<Request> m_requests;
};

const WriteHistory& historyOf(const SnapshotPtr& snapshot);
/// What `writes --format json` prints about CSVs.
DocumentPtr writesJson(const SnapshotPtr& snapshot);

} // namespace gs::test
