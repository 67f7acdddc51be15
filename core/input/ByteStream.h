#pragma once

#include "core/input/Content.h"

#include <functional>

namespace gs {

/// Bytes that can be read once, from start to end. A stream that breaks gives all it has and then keeps the reason.
class ByteStream {
public:
    virtual ~ByteStream() = default;

    /// Fills `out` and returns the count, which is less only at the end.
    std::size_t read(std::span<char> out);
    /// The next `count` bytes, or all that are left, without using them up.
    std::string_view peek(std::size_t count);
    /// Why the stream ended early; empty if it did not.
    const Message& error() const { return m_error; }

protected:
    /// Some bytes, or 0 at the end.
    virtual Result<std::size_t> produce(std::span<char> out) = 0;

private:
    std::size_t produceFully(std::span<char> out);

    std::string m_peeked;
    Message m_error;
    bool m_ended = false;
};

/// A stream made of a function with the contract of ByteStream::produce.
class FunctionStream final : public ByteStream {
public:
    using Producer = std::function<Result<std::size_t>(std::span<char>)>;
    explicit FunctionStream(Producer producer)
        : m_producer(std::move(producer))
    {
    }

private:
    Result<std::size_t> produce(std::span<char> out) override { return m_producer(out); }

    Producer m_producer;
};

FunctionStream streamOf(ContentPtr content);
/// Reads a pipe or terminal. The descriptor stays the caller's.
FunctionStream streamOfDescriptor(int descriptor);

} // namespace gs
