#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gs {

/// Whatever is still encoded below this is removed unread.
constexpr int deepestEncoding = 6;

/// A part of a text that hides other bytes.
struct EncodedText {
    enum class Form : std::uint8_t {
        Base64,
        Percent,
        /// A whole file, binary data or something that only looks encoded. Nothing can vouch for it, so it is removed.
        Opaque,
    };

    std::string_view text;
    Form form;
    std::string decoded; ///< Also without gzip; empty if that gives no text.
    bool isLogin = false; ///< It is "user:password".
};

/// `text` is expected to be Unfolded.
std::vector<EncodedText> findEncodedText(std::string_view text);

std::string encodedAs(EncodedText::Form form, std::string_view bytes);

/// The text in base64 of either alphabet, and in any gzip within that; empty if it holds none.
std::string textInBase64(std::string_view base64);

} // namespace gs
