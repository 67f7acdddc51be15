#include "core/load/cache/Cipher.h"

#include <QRandomGenerator>
#include <QtEndian>

#include <openssl/evp.h>

#include <array>
#include <climits>
#include <memory>

namespace gs {

Cipher::Cipher(std::string key, std::uint64_t nonce)
    : m_key(std::move(key))
    , m_nonce(nonce)
{
}

std::uint64_t Cipher::newNonce()
{
    return QRandomGenerator::system()->generate64();
}

bool Cipher::operator()(std::uint64_t offset, std::span<char> bytes) const
{
    // The counter starts at the offset and grows by one for 16 bytes, so stretches that do not overlap share no count.
    const std::array<quint64, 2> start{m_nonce, qToBigEndian<quint64>(offset)};
    const std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)> context(EVP_CIPHER_CTX_new(),
                                                                                  EVP_CIPHER_CTX_free);
    auto* data = reinterpret_cast<unsigned char*>(bytes.data());
    int written = 0;
    return context && bytes.size() <= INT_MAX
        && EVP_EncryptInit_ex(context.get(), EVP_aes_256_ctr(), nullptr,
                              reinterpret_cast<const unsigned char*>(m_key.data()),
                              reinterpret_cast<const unsigned char*>(start.data()))
        == 1
        && EVP_EncryptUpdate(context.get(), data, &written, data, int(bytes.size())) == 1;
}

} // namespace gs
