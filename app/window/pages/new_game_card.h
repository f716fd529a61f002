#pragma once

#include "app/window/shelf.h"

#include <QFrame>

class QCheckBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace yendor {

class RolePicker;

/// The start page's form: a pack, a role, a name and a seed.
class NewGameCard : public QFrame {
    Q_OBJECT

public:
    NewGameCard(Shelf shelf, std::optional<std::uint64_t> seed);

    /// Reads the packs afresh. The chosen one stays chosen; at first, that is the one last begun.
    void list();
    const std::vector<PackListing>& packs() const { return packs_; }
    /// Null if there are none.
    const PackListing* chosen() const;
    /// Returns whether it is listed.
    bool choose(const std::filesystem::path& pack);
    /// Asks for the chosen pack's scenarios, or with none for its dungeon.
    void enter();

    /// Nothing if the seed is not a seed, which it then says. One that is given is used in its place.
    std::optional<NewGame> form(std::optional<std::uint64_t> seed);
    GameMarks marks() const;
    /// Keeps the name for next time, and the pack unless that is empty.
    void remember(const std::filesystem::path& pack, const std::string& heroName) const;
    /// Whether any pack has been remembered.
    static bool hasBeenUsed();

    void complain(const QString& problem);
    /// Whether Enter stands for one of its buttons.
    void setDefault(bool isDefault);

Q_SIGNALS:
    void listed();
    void packChosen();
    void beginAsked();
    void scenariosAsked();
    void editAsked();

private:
    QLayout* makeFields(std::optional<std::uint64_t> seed);
    void explainChosen();
    void removeChosen();
    bool checkSeed();

    Shelf shelf_;
    std::vector<PackListing> packs_;
    bool isDefault_ = false;
    QListWidget* list_;
    QLabel* introduction_;
    RolePicker* roles_;
    QLineEdit* name_;
    QLineEdit* seed_;
    QCheckBox* practice_;
    QLabel* problem_;
    QLabel* news_;
    QPushButton* begin_;
    QPushButton* edit_;
    QPushButton* remove_;
    QPushButton* toScenarios_;
};

} // namespace yendor
