#pragma once

#include <QString>
#include <tl/expected.hpp>

namespace vaward {

/// Why something could not be done: a translated sentence that names the cause and the place.
struct Error
{
    QString message;
};

template <class T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> failure(QString message)
{
    return tl::unexpected<Error>(Error{std::move(message)});
}

inline tl::unexpected<Error> failure(Error error)
{
    return tl::unexpected<Error>(std::move(error));
}

} // namespace vaward
