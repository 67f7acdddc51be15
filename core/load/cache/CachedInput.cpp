#include "core/load/cache/CachedInput.h"

#include "core/base/Text.h"
#include "core/input/CleanContent.h"
#include "core/parse/Format.h"

#include <lz4.h>

namespace gs {

namespace {

// Each record is taken apart by a structured binding, so that a new member stops the build until it is saved too.

void fields(auto& codec, ObjectVersion& version)
{
    auto& [ref, uid, resourceVersion, time, source, encoding, change, partial, column, part, built] = version;
    auto& [group, kind, ns, name] = ref;
    codec(group, kind, ns, name, uid, resourceVersion, time, source, encoding, change, partial, column, part);
}

void fields(auto& codec, Listing& listing)
{
    auto& [group, kind, ns, part] = listing;
    codec(group, kind, ns, part);
}

void fields(auto& codec, LogMatch& match)
{
    auto& [cue, speaker, count, first, last] = match;
    codec(cue, speaker, count, first, last);
}

void fields(auto& codec, Log& log)
{
    auto& [file, begin, end, ns, pod, container, role, filtered, runTogether, near, part, stated, matches] = log;
    codec(begin, end, ns, pod, container, role, filtered, runTogether, near, part, stated, matches);
}

void fields(auto& codec, FilePart& part)
{
    auto& [clusterLabel, time] = part;
    codec(clusterLabel, time);
}

void fields(auto& codec, FileIndex& index)
{
    auto& [file, format, objects, listings, logs, records, parts, collected, problems, knowledge] = index;
    codec(format, objects, listings, logs, parts, collected, knowledge);
}

void fields(auto& codec, CachedFile& file)
{
    auto& [order, path, content, blocks, damage] = file.member;
    codec(order, path, blocks, damage, file.index);
}

void fields(auto& codec, Loss& loss)
{
    auto& [path, reason, hidesFiles, mayPass] = loss;
    codec(path, reason, hidesFiles);
}

bool isPlain(const FileIndex& index)
{
    return index.records.empty() && index.problems.empty() && savedContent(index.file.content) == index.file.content
        && std::ranges::none_of(index.objects, [](const ObjectVersion& version) { return bool(version.built); });
}

class Encoder {
public:
    void operator()(const auto&... values) { (put(values), ...); }
    QByteArray bytes;

private:
    template <typename T>
    void put(const T& value)
    {
        if constexpr (std::is_trivially_copyable_v<T>)
            bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        else
            fields(*this, const_cast<T&>(value));
    }
    template <typename T>
    void put(const std::vector<T>& values)
    {
        put(values.size());
        for (const T& value : values)
            put(value);
    }
    void put(std::string_view text)
    {
        put(std::uint32_t(text.size()));
        bytes.append(text);
    }
    void put(const std::string& text) { put(std::string_view(text)); }
    void put(const std::shared_ptr<FileIndex>& index)
    {
        const bool saved = index && isPlain(*index);
        put(saved);
        if (saved)
            put(*index);
    }
    void put(const Message::Argument& argument)
    {
        put(argument.index());
        std::visit([this](const auto& value) { put(value); }, argument);
    }
    void put(const Message& message)
    {
        // A message does not tell its count.
        const Message plain = contains(message.pattern(), "%n") ? Message::verbatim(message.english()) : message;
        (*this)(plain.pattern(), plain.arguments());
    }
};

class Decoder {
public:
    explicit Decoder(std::string_view bytes)
        : m_rest(bytes)
    {
    }
    void operator()(auto&... values) { (get(values), ...); }
    bool succeeded() const { return !m_failed && m_rest.empty(); }

private:
    std::string_view take(std::size_t count)
    {
        m_failed = m_failed || count > m_rest.size();
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(taken.size());
        return taken;
    }
    template <typename T>
    T next()
    {
        T value{};
        get(value);
        return value;
    }
    template <typename T>
    void get(T& value)
    {
        if constexpr (std::is_trivially_copyable_v<T>)
            take(sizeof value).copy(reinterpret_cast<char*>(&value), sizeof value);
        else
            fields(*this, value);
    }
    template <typename T>
    void get(std::vector<T>& values)
    {
        values.resize(std::min(next<std::size_t>(), m_rest.size()));
        for (T& value : values)
            get(value);
    }
    void get(std::string& text) { text = take(next<std::uint32_t>()); }
    void get(std::string_view& format) { format = formatNamed(next<std::string>()); }
    void get(std::shared_ptr<FileIndex>& index)
    {
        if (next<bool>())
            get(*(index = std::make_shared<FileIndex>()));
    }
    template <std::size_t alternative = 0>
    void getAlternative(Message::Argument& argument, std::size_t wanted)
    {
        if constexpr (alternative < std::variant_size_v<Message::Argument>)
            wanted == alternative ? get(argument.emplace<alternative>())
                                  : getAlternative<alternative + 1>(argument, wanted);
    }
    void get(Message::Argument& argument) { getAlternative(argument, next<std::size_t>()); }
    void get(Message& message)
    {
        message = Message::tr(next<std::string>().c_str());
        for (const Message::Argument& argument : next<std::vector<Message::Argument>>()) {
            std::visit(
                [&message]<typename T>(const T& value) {
                    if constexpr (std::is_same_v<T, std::vector<Message>>)
                        message = std::move(message).arg(Message::joined(value, ""));
                    else
                        message = std::move(message).arg(value);
                },
                argument);
        }
    }

    std::string_view m_rest;
    bool m_failed = false;
};

} // namespace

QByteArray encodeInput(const CachedInput& input)
{
    Encoder encoder;
    encoder(input.files, input.losses);
    const int size = int(std::min<qsizetype>(encoder.bytes.size(), LZ4_MAX_INPUT_SIZE));
    QByteArray packed(reinterpret_cast<const char*>(&size), sizeof size);
    packed.resize(qsizetype(sizeof size) + LZ4_compressBound(size));
    packed.resize(
        qsizetype(sizeof size)
        + LZ4_compress_default(encoder.bytes.data(), packed.data() + sizeof size, size, LZ4_compressBound(size)));
    return packed;
}

std::optional<CachedInput> decodeInput(const QByteArray& bytes)
{
    int size = 0;
    if (bytes.size() < qsizetype(sizeof size))
        return std::nullopt;
    std::copy_n(bytes.data(), sizeof size, reinterpret_cast<char*>(&size));
    std::string unpacked(std::size_t(std::max(size, 0)), '\0');
    if (LZ4_decompress_safe(bytes.data() + sizeof size, unpacked.data(), int(bytes.size() - qsizetype(sizeof size)),
                            size)
        != size)
        return std::nullopt;
    CachedInput input;
    Decoder decoder(unpacked);
    decoder(input.files, input.losses);
    return decoder.succeeded() ? std::optional(std::move(input)) : std::nullopt;
}

} // namespace gs
