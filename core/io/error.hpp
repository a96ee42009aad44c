#pragma once

#include <stdexcept>

namespace coordlab {

/// Something the user can put right. The message is shown as it is, so it names the file, the place and the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace coordlab
