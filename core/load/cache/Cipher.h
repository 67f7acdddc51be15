#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace gs {

/// AES-256 in counter mode, which keeps the length and lets any stretch be read by itself. Any thread may use it.
class Cipher {
public:
    /// `key` has 32 bytes. No two files may be written with the same key and `nonce`.
    Cipher(std::string key, std::uint64_t nonce);
    static std::uint64_t newNonce();

    /// Encrypts or decrypts, in place, a whole stretch that starts at `offset` of its file. False if it could not.
    [[nodiscard]] bool operator()(std::uint64_t offset, std::span<char> bytes) const;

private:
    std::string m_key;
    std::uint64_t m_nonce;
};

} // namespace gs
