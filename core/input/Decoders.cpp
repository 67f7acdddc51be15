#include "core/input/Decoders.h"

#include "core/input/ArchiveReader.h"

#include <QStringDecoder>

#include <isa-l/igzip_lib.h>

#include <cstring>

namespace gs {

namespace {

/// gzip through ISA-L, which is about five times as fast as zlib. Several members make one stream.
class GzipStream final : public ByteStream {
public:
    explicit GzipStream(ByteStream& source)
        : m_source(source)
    {
        isal_inflate_init(&m_state);
        m_state.crc_flag = ISAL_GZIP;
        m_state.avail_in = 0;
    }

private:
    Result<std::size_t> produce(std::span<char> out) override
    {
        m_state.next_out = reinterpret_cast<std::uint8_t*>(out.data());
        m_state.avail_out = std::uint32_t(out.size());
        while (m_state.avail_out == out.size()) {
            if (m_damaged)
                return fail(Message::tr("The gzip data is damaged."));
            if (m_state.avail_in < headerRoom)
                refill();
            if (m_state.block_state == ISAL_BLOCK_FINISH && !startNextMember())
                return 0;
            const bool starved = m_state.avail_in == 0;
            m_damaged = isal_inflate(&m_state) < 0;
            if (starved && m_state.avail_out == out.size() && m_state.block_state != ISAL_BLOCK_FINISH)
                return fail(m_source.error().empty() ? Message::tr("The gzip data is cut short.") : m_source.error());
        }
        return out.size() - m_state.avail_out;
    }

    void refill()
    {
        const std::size_t kept = m_state.avail_in;
        if (kept > 0)
            std::memmove(m_input.data(), m_state.next_in, kept);
        m_state.next_in = reinterpret_cast<std::uint8_t*>(m_input.data());
        m_state.avail_in = std::uint32_t(kept + m_source.read(std::span(m_input).subspan(kept)));
    }

    /// Anything else after a member is padding, as gzip itself takes it.
    bool startNextMember()
    {
        if (wrappingOf({reinterpret_cast<const char*>(m_state.next_in), m_state.avail_in}) != Wrapping::Gzip)
            return false;
        isal_inflate_reset(&m_state);
        m_state.crc_flag = ISAL_GZIP;
        return true;
    }

    /// ISA-L must see a member's header, with its file name, in one piece.
    static constexpr std::size_t headerRoom = 4096;

    ByteStream& m_source;
    inflate_state m_state;
    std::array<char, std::size_t(128) * 1024> m_input;
    bool m_damaged = false;
};

class Utf16Stream final : public ByteStream {
public:
    Utf16Stream(ByteStream& source, QStringConverter::Encoding encoding)
        : m_source(source)
        , m_decoder(encoding)
    {
    }

private:
    Result<std::size_t> produce(std::span<char> out) override
    {
        while (m_ready.empty()) {
            std::array<char, 16384> raw;
            const std::size_t count = m_source.read(raw);
            if (count == 0 && !m_source.error().empty())
                return fail(m_source.error());
            if (count == 0)
                return 0;
            const QString text = m_decoder.decode(QByteArrayView(raw.data(), qsizetype(count)));
            m_ready = QByteArray(m_encoder.encode(text)).toStdString();
        }
        const std::size_t count = m_ready.copy(out.data(), out.size());
        m_ready.erase(0, count);
        return count;
    }

    ByteStream& m_source;
    QStringDecoder m_decoder;
    QStringEncoder m_encoder{QStringConverter::Utf8};
    std::string m_ready;
};

} // namespace

std::unique_ptr<ByteStream> decodedStream(ByteStream& source, Wrapping wrapping)
{
    if (wrapping == Wrapping::Gzip)
        return std::make_unique<GzipStream>(source);
    if (wrapping == Wrapping::Utf16LittleEndian)
        return std::make_unique<Utf16Stream>(source, QStringConverter::Utf16LE);
    if (wrapping == Wrapping::Utf16BigEndian)
        return std::make_unique<Utf16Stream>(source, QStringConverter::Utf16BE);

    auto reader = std::make_shared<ArchiveReader>(source, wrapping);
    reader->next();
    return std::make_unique<FunctionStream>([reader](std::span<char> out) { return reader->read(out); });
}

} // namespace gs
