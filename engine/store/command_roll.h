#pragma once

#include "engine/play/command.h"

#include <functional>

/// A sitting's commands, from which its save can be made again if the file is lost.
namespace yendor {

/// Any number of commands, held in memory at about a byte each.
class CommandRoll {
public:
    std::size_t size() const { return packed_.size() * batch + loose_.size(); }
    void add(const Command& command);
    /// Keeps the first so many, of which there must be as many.
    void cutTo(std::size_t count);
    void forEach(const std::function<void(const Command&)>& visit) const;

private:
    /// Few enough that packing them is not felt in a key.
    static constexpr std::size_t batch = 512;

    std::vector<std::string> packed_; ///< Each is a batch, as compressed text.
    std::vector<Command> loose_;      ///< Those that came after.
};

} // namespace yendor
