#pragma once

#include "editor/saves/saves_workspace.h"
#include "tests/window/pack_desk.h"

namespace yendor::test {

/// The hall, with a sleeping troll two steps east of the hero, a bat out of sight, and a potion.
std::shared_ptr<const Pack> trollHall(const std::string& changes = "");

/// Plays a game in the hall into the saves folder, and closes it. "sssl" ends beside the troll.
std::filesystem::path playInto(const Home& home, const std::string& heroName, std::string_view keys,
                               const std::shared_ptr<const Pack>& pack = trollHall());
/// The same, until the troll has killed the hero.
std::filesystem::path dieInto(const Home& home, const std::string& heroName = "Rodney");

/// A desk at the Saves tab, once its save has been read.
class SavesDesk : public PackDesk {
public:
    explicit SavesDesk(const Home& home);

    OpenSave& save() { return window().saves().save(); }
    int turn() { return save().game().state().turn; }
    /// Until the chosen save has been read and verified, or refused.
    void awaitSave();
    void chooseSave(const QString& title);
    QStringList savesListed() const;

    /// What a list of facts or a table shows, a line for each row.
    QString shown(const QString& view) const;
    void clickLine(const QString& view, const QString& text);
    void clickOnMap(Point cell);
    /// Types over a fact, as the user would.
    void setFact(const QString& view, const QString& label, const QString& text);
    /// Clicks a button of the dialog that is open.
    void reply(const QString& button);
};

} // namespace yendor::test
