#pragma once

#include "editor/base/worker.h"
#include "engine/content/pack.h"

#include <QWidget>

#include <filesystem>

class QComboBox;
class QLabel;

namespace yendor {

/// The heroes of a pack, and what the chosen one starts with. It is hidden for a pack that has only one, or
/// that has races too, and so a page of its own for the choice.
class RolePicker : public QWidget {
public:
    RolePicker();

    /// Reads the pack off the UI thread.
    void present(const std::filesystem::path& pack);
    /// The hero that the player chose last, if this pack has one of that name.
    static HeroId chosenIn(const Pack& pack);

private:
    struct Role {
        QString name;
        QString outfit;
    };

    static std::vector<Role> rolesIn(const std::filesystem::path& pack);
    void list(std::vector<Role> roles);

    QComboBox* names_;
    QLabel* outfit_;
    std::vector<Role> roles_;
    Worker reader_;
};

} // namespace yendor
