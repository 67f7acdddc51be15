#pragma once

#include "core/base/Result.h"

namespace gs::live {

/// Why a request failed, as far as callers act on it.
enum class Fault : std::uint8_t {
    Stopped,
    Unreachable, ///< No connection, or one that broke.
    Silent,
    UnknownCertificate,
    Unauthorized,
    Forbidden,
    NotFound,
    Expired, ///< The server no longer has the history that was asked for.
    Other,
};

/// Whether only a new login or a decision of the user can help.
inline bool needsUser(Fault fault)
{
    return fault == Fault::Unauthorized || fault == Fault::UnknownCertificate;
}

struct ApiError {
    Fault fault = Fault::Other;
    Message message;
    /// For UnknownCertificate: what goes into Endpoint::acceptedCertificates if the user accepts it.
    std::string fingerprint;
};

template <typename T = void>
using Answer = tl::expected<T, ApiError>;

inline tl::unexpected<ApiError> failure(Fault fault, Message message)
{
    return tl::unexpected(ApiError{fault, std::move(message)});
}

inline tl::unexpected<ApiError> stoppedByUser()
{
    return failure(Fault::Stopped, Message::tr("Stopped before the work was done."));
}

} // namespace gs::live
