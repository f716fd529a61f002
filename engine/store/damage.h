#pragma once

#include "engine/base/error.h"

/// The errors for a file whose contents make no sense.
namespace yendor {

/// Gives only the cause. It stays within the store, where `reading` makes a sentence of it.
class Damage : public Error {
public:
    using Error::Error;
};

/// A save was refused for damage, so `salvageSave` may get its game back. The message says so.
class DamagedSave : public Error {
public:
    /// `sentence` names the file and the cause.
    explicit DamagedSave(const std::string& sentence)
        : Error(sentence + " Recover it (yendor save recover) to get back what is sound.") {}
};

} // namespace yendor
