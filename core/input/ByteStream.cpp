#include "core/input/ByteStream.h"

#include <unistd.h>

#include <algorithm>
#include <cerrno>

namespace gs {

std::size_t ByteStream::produceFully(std::span<char> out)
{
    std::size_t filled = 0;
    while (filled < out.size() && !m_ended) {
        const auto count = produce(out.subspan(filled));
        if (!count)
            m_error = count.error();
        m_ended = count.value_or(0) == 0;
        filled += count.value_or(0);
    }
    return filled;
}

std::size_t ByteStream::read(std::span<char> out)
{
    const std::size_t known = m_peeked.copy(out.data(), out.size());
    m_peeked.erase(0, known);
    return known + produceFully(out.subspan(known));
}

std::string_view ByteStream::peek(std::size_t count)
{
    if (const std::size_t known = m_peeked.size(); known < count) {
        m_peeked.resize(count);
        m_peeked.resize(known + produceFully(std::span(m_peeked).subspan(known)));
    }
    return std::string_view(m_peeked).substr(0, count);
}

FunctionStream streamOf(ContentPtr content)
{
    return FunctionStream(
        [content = std::move(content), offset = std::uint64_t(0)](std::span<char> out) mutable -> Result<std::size_t> {
            const std::size_t count = std::min<std::uint64_t>(out.size(), content->size() - offset);
            if (count > 0) {
                if (const auto result = content->read(offset, out.first(count)); !result)
                    return fail(result.error());
            }
            offset += count;
            return count;
        });
}

FunctionStream streamOfDescriptor(int descriptor)
{
    return FunctionStream([descriptor](std::span<char> out) -> Result<std::size_t> {
        while (true) {
            const ssize_t count = ::read(descriptor, out.data(), out.size());
            if (count >= 0)
                return std::size_t(count);
            if (errno != EINTR)
                return fail(Message::tr("The file cannot be read: %1").arg(systemError()));
        }
    });
}

} // namespace gs
