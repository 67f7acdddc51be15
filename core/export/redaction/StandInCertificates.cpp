#include "core/export/redaction/StandInCertificates.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"

#include <openssl/err.h>
#include <openssl/x509.h>

namespace gs {

namespace {

template <typename T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

const unsigned char* bytesOf(std::string_view text)
{
    return reinterpret_cast<const unsigned char*>(text.data());
}

/// Only the common name and the organisation are carried over.
Owned<X509_NAME> redactedName(const X509_NAME* name, const NameRedaction& redacted)
{
    Owned<X509_NAME> made(X509_NAME_new(), X509_NAME_free);
    for (int index = 0; index < X509_NAME_entry_count(name); ++index) {
        const X509_NAME_ENTRY* entry = X509_NAME_get_entry(name, index);
        const int field = OBJ_obj2nid(X509_NAME_ENTRY_get_object(entry));
        unsigned char* utf8 = nullptr;
        const bool isKept = field == NID_commonName || field == NID_organizationName;
        const int length = isKept ? ASN1_STRING_to_UTF8(&utf8, X509_NAME_ENTRY_get_data(entry)) : -1;
        if (length < 0)
            continue;
        const std::string part = redacted(
            concat(OBJ_nid2sn(field), "=", std::string_view(reinterpret_cast<char*>(utf8), std::size_t(length))));
        OPENSSL_free(utf8);
        const std::string_view value = after(part, "=");
        X509_NAME_add_entry_by_NID(made.get(), field, V_ASN1_UTF8STRING, bytesOf(value), int(value.size()), -1, 0);
    }
    return made;
}

template <typename T>
std::string derOf(const T* object, int (*write)(const T*, unsigned char**))
{
    std::string der(std::size_t(std::max(write(object, nullptr), 0)), '\0');
    auto* out = reinterpret_cast<unsigned char*>(der.data());
    return !der.empty() && write(object, &out) > 0 ? der : std::string();
}

} // namespace

std::vector<PemCertificate> certificatesIn(std::string_view text)
{
    static const Pattern block(R"(-----BEGIN CERTIFICATE(?: REQUEST)?-----([\sA-Za-z\d+/=]{1,16384}+)-----END )");
    static const Pattern line(R"(\S++)");
    std::vector<PemCertificate> found;
    for (const Pattern::Match& match : block.findAll(text)) {
        PemCertificate& certificate = found.emplace_back(PemCertificate{.body = match[1]});
        std::string joined;
        for (const Pattern::Match& part : line.findAll(match[1]))
            joined += certificate.lines.emplace_back(part[0]);
        certificate.der = decodeBase64(joined).value_or("");
    }
    return found;
}

std::string standInFor(std::string_view der, const NameRedaction& redacted)
{
    constexpr std::array<unsigned char, 32> zeros{};
    const Owned<EVP_PKEY> key(EVP_PKEY_new_raw_private_key(EVP_PKEY_ED25519, nullptr, zeros.data(), zeros.size()),
                              EVP_PKEY_free);
    const unsigned char* asCertificate = bytesOf(der);
    const unsigned char* asRequest = bytesOf(der);
    const Owned<X509> certificate(d2i_X509(nullptr, &asCertificate, long(der.size())), X509_free);
    const Owned<X509_REQ> request(d2i_X509_REQ(nullptr, &asRequest, long(der.size())), X509_REQ_free);
    std::string standIn;
    if (key && certificate) {
        const Owned<X509> made(X509_new(), X509_free);
        X509_set_subject_name(made.get(), redactedName(X509_get_subject_name(certificate.get()), redacted).get());
        X509_set_issuer_name(made.get(), redactedName(X509_get_issuer_name(certificate.get()), redacted).get());
        X509_set1_notBefore(made.get(), X509_get0_notBefore(certificate.get()));
        X509_set1_notAfter(made.get(), X509_get0_notAfter(certificate.get()));
        X509_set_pubkey(made.get(), key.get());
        if (X509_sign(made.get(), key.get(), nullptr) > 0)
            standIn = derOf(made.get(), i2d_X509);
    } else if (key && request) {
        const Owned<X509_REQ> made(X509_REQ_new(), X509_REQ_free);
        X509_REQ_set_subject_name(made.get(), redactedName(X509_REQ_get_subject_name(request.get()), redacted).get());
        X509_REQ_set_pubkey(made.get(), key.get());
        if (X509_REQ_sign(made.get(), key.get(), nullptr) > 0)
            standIn = derOf(made.get(), i2d_X509_REQ);
    }
    // Qt's TLS would take what is left in this thread's queue for its own errors.
    ERR_clear_error();
    return standIn;
}

} // namespace gs
