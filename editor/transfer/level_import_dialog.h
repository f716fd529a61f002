#pragma once

#include "editor/base/tab_order.h"
#include "editor/document/pack_document.h"
#include "engine/maps/legend.h"

#include <QDialog>

#include <filesystem>
#include <set>

class QCheckBox;
class QComboBox;
class QLabel;
class QLayout;
class QListWidget;

namespace yendor {

class LegendView;
class MapCanvas;

/// Shows the maps of a file as the levels that they would be, under a legend that the user can correct, and
/// imports those that are ticked.
class LevelImportDialog : public OrderedDialog {
public:
    /// `folder` is the file's. Throws Error, giving only the cause, if the pack cannot hold any map.
    LevelImportDialog(QWidget* parent, PackDocument& document, MapFile file, const QString& sourceName,
                      const std::filesystem::path& folder);

    void accept() override;
    const std::vector<LevelPlanId>& imported() const { return imported_; }

private:
    QWidget* mapsColumn();
    QLayout* pictureColumn();
    QLayout* legendColumn();
    QLayout* bottomRow();

    const SourceMap& currentMap() const;
    std::vector<bool> ticks() const;
    void tickAll(bool ticked);
    void listMaps();
    void showMap();
    void showLevel();
    void markTokens();
    void selectTokenAt(Point cell);
    void summarize();
    void say(const QString& text, bool failure);

    QString legendSetting() const;
    void chooseBase();
    void setLegend(Legend legend);
    void correct(const std::set<std::uint32_t>& tokens, const QString& meaning);
    void openLegend();
    void saveLegend();

    PackDocument& document_;
    std::shared_ptr<const Pack> pack_;
    MapFile file_;
    QString sourceName_;
    std::vector<LevelPlanId> matches_;
    Legend legend_;
    std::vector<TokenReading> readings_;
    std::vector<LevelPlanId> imported_;

    QListWidget* maps_;
    QLabel* caption_;
    MapCanvas* canvas_;
    QListWidget* omissions_;
    QComboBox* bases_;
    LegendView* tokens_;
    QCheckBox* remember_;
    QLabel* summary_;
    QPushButton* agree_;
};

} // namespace yendor
