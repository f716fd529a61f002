#include "editor/levels/level_dialogs.h"

#include "editor/base/announce.h"
#include "editor/base/qt_text.h"
#include "editor/canvas/map_canvas.h"
#include "editor/forms/field.h"
#include "editor/frame/dialogs.h"
#include "editor/theme/theme.h"
#include "engine/draw/capture.h"
#include "engine/draw/clips.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QRegularExpressionValidator>
#include <QSpinBox>

namespace yendor {
namespace {

constexpr std::uint32_t shortSeeds = 10'000;
constexpr int pictureHeight = 300;
constexpr Ratio firstVaultChance = Ratio::percent(25);

/// A dialog's body.
class Sheet : public QWidget {
public:
    Sheet() : form_(new QFormLayout(this)) {
        form_->setContentsMargins({});
        form_->setSpacing(10);
    }

    template <typename Control>
    Control* add(const QString& title, const char* name) {
        auto* control = new Control;
        control->setObjectName(name);
        theme::leastHeight(control, theme::controlHeight);
        form_->addRow(title, control);
        return control;
    }
    QSpinBox* addNumber(const QString& title, const char* name, int value, int low, int high) {
        auto* box = add<QSpinBox>(title, name);
        box->setRange(low, high);
        box->setValue(value);
        return box;
    }
    void addWide(QWidget* widget) { form_->addRow(widget); }

private:
    QFormLayout* form_;
};

QPushButton* cancelButton() {
    return theme::button("cancelLevel", tr("Cancel"), false);
}

/// Runs an edit if the dialog is accepted, and explains a refusal.
void onAccepting(QDialog* dialog, QWidget* parent, const std::function<void()>& edit) {
    QObject::connect(dialog, &QDialog::accepted, parent, [parent, edit] {
        try {
            edit();
        } catch (const Error& error) {
            showRefusal(parent, tr("That was refused."), sentenceOf(error));
        }
    });
}

} // namespace

LevelPlan newVault(int depth) {
    return {.name = "new vault",
            .depth = depth,
            .role = LevelRole::Vault,
            .vaultChance = firstVaultChance,
            .vaultDepths = {depth, 0}};
}

void askForEmptyLevel(QWidget* parent, OpenLevel& level, const std::function<void()>& made) {
    const Rules& rules = level.pack().rules;
    auto* sheet = new Sheet;
    auto* name = sheet->add<QLineEdit>(tr("&Name"), "newName");
    name->setPlaceholderText(tr("new level"));
    auto* role = sheet->add<QComboBox>(tr("&Role"), "newRole");
    for (const auto& word : words<LevelRole>) {
        role->addItem(translated(word.name));
        role->setItemData(role->count() - 1, translated(word.help), Qt::ToolTipRole);
    }
    QSpinBox* const width = sheet->addNumber(tr("&Width"), "newWidth", rules.mapWidth, 1, longestMapSide);
    QSpinBox* const height = sheet->addNumber(tr("&Height"), "newHeight", rules.mapHeight, 1, longestMapSide);
    const auto chosenRole = [role] {
        return words<LevelRole>.at(static_cast<std::size_t>(role->currentIndex())).value;
    };
    // A vault starts at the size of one of the generator's rooms.
    QObject::connect(role, &QComboBox::currentIndexChanged, sheet, [=, rules = rules] {
        const bool vault = chosenRole() == LevelRole::Vault;
        width->setValue(vault ? rules.mapWidth / rules.roomColumns - 1 : rules.mapWidth);
        height->setValue(vault ? rules.mapHeight / rules.roomRows - 1 : rules.mapHeight);
    });

    QDialog* const dialog =
        openDialog(parent, "newLevelDialog", tr("A new, empty level"), sheet,
                   {cancelButton(), theme::button("createLevel", tr("Create"), true)}, {380, 0});
    name->setFocus();
    onAccepting(dialog, parent, [=, &level] {
        const QString typed = name->text().simplified();
        LevelPlan plan = chosenRole() == LevelRole::Vault ? newVault(1) : LevelPlan{.role = chosenRole()};
        plan.name = (typed.isEmpty() ? name->placeholderText() : typed).toStdString();
        store(level.pack(), blankDrawing(level.pack(), {width->value(), height->value()}), plan);
        level.add(tr("new level"), plan);
        made();
    });
}

void askForGeneratedLevel(QWidget* parent, OpenLevel& level, const std::function<void()>& made) {
    auto* sheet = new Sheet;
    auto* seed = sheet->add<QLineEdit>(tr("&Seed"), "generateSeed");
    seed->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,20}"), seed));
    QSpinBox* const depth = sheet->addNumber(tr("&Depth"), "generateDepth", level.plan().depth,
                                             level.pack().rules.topDepth(), deepestDepth);
    auto* another = sheet->add<QPushButton>({}, "anotherSeed");
    another->setText(tr("&Another seed"));
    another->setAutoDefault(false);
    auto* picture = new MapCanvas;
    picture->setMinimumHeight(pictureHeight);
    picture->setAccessibleName(tr("The generated level"));
    picture->zoomToFit();
    sheet->addWide(picture);
    QLabel* const fault = form::note("generateFault", theme::red);
    sheet->addWide(fault);

    QPushButton* const accept = theme::button("createLevel", tr("Draw on this"), true);
    const auto plan = std::make_shared<LevelPlan>();
    const auto generate = [=, &level] {
        try {
            const std::optional<std::uint64_t> number =
                parseNumber<std::uint64_t>(seed->text().toStdString());
            if (!number)
                fail("a seed is a whole number from 0 to {}", std::numeric_limits<std::uint64_t>::max());
            *plan = generatedPlan(level.pack(), *number, depth->value());
            plan->name = fmt::format("seed {}, depth {}", *number, depth->value());
            picture->setScene(sceneOf(level.pack(), *plan));
            form::say(fault, {});
        } catch (const Error& error) {
            form::sayAloud(fault, sentenceOf(error) + '.');
        }
        accept->setEnabled(fault->text().isEmpty());
    };
    const auto roll = [seed] {
        seed->setText(QString::number(QRandomGenerator::global()->bounded(shortSeeds)));
    };
    QObject::connect(seed, &QLineEdit::textChanged, sheet, generate);
    QObject::connect(depth, &QSpinBox::valueChanged, sheet, generate);
    QObject::connect(another, &QPushButton::clicked, sheet, roll);
    roll();

    QDialog* const dialog = openDialog(parent, "generateDialog", tr("A new level, from a generated one"),
                                       sheet, {cancelButton(), accept}, {760, 0});
    seed->setFocus();
    seed->selectAll();
    onAccepting(dialog, parent, [=, &level] {
        level.add(tr("generate from seed %1").arg(seed->text()), *plan);
        made();
    });
}

void askForSize(QWidget* parent, OpenLevel& level) {
    const Point size = level.drawing().size();
    auto* sheet = new Sheet;
    QSpinBox* const width = sheet->addNumber(tr("&Width"), "resizeWidth", size.x, 1, longestMapSide);
    QSpinBox* const height = sheet->addNumber(tr("&Height"), "resizeHeight", size.y, 1, longestMapSide);
    QSpinBox* const right =
        sheet->addNumber(tr("Shift &right by"), "resizeRight", 0, -longestMapSide, longestMapSide);
    QSpinBox* const down =
        sheet->addNumber(tr("Shift &down by"), "resizeDown", 0, -longestMapSide, longestMapSide);
    auto* trim = sheet->add<QPushButton>({}, "trimLevel");
    trim->setText(tr("&Fit what is drawn"));
    trim->setAutoDefault(false);
    QLabel* const warning = theme::label({}, theme::font(), theme::accent);
    warning->setObjectName("cutOff");
    warning->setWordWrap(true);
    warning->setMinimumHeight(2 * warning->fontMetrics().lineSpacing());
    sheet->addWide(warning);

    QPushButton* const accept = theme::button("resizeLevel", tr("Resize"), true);
    const auto box = [=] {
        return Rect{-right->value(), -down->value(), width->value() - right->value() - 1,
                    height->value() - down->value() - 1};
    };
    const auto warn = [=, &level] {
        const QString lost = translated(cutOffBy(level.pack(), level.drawing(), box()));
        warning->setText(lost.isEmpty() ? QString() : tr("This cuts off %1.").arg(lost));
        announce(warning, warning->text());
        accept->setText(lost.isEmpty() ? tr("Resize") : tr("Cut off and resize"));
    };
    for (const QSpinBox* number : {width, height, right, down})
        QObject::connect(number, &QSpinBox::valueChanged, sheet, warn);
    QObject::connect(trim, &QPushButton::clicked, sheet, [=, &level] {
        if (const Rect drawn = extentOf(level.pack(), level.drawing()); drawn.width() > 0) {
            width->setValue(drawn.width());
            height->setValue(drawn.height());
            right->setValue(-drawn.left);
            down->setValue(-drawn.top);
        }
    });

    QDialog* const dialog =
        openDialog(parent, "resizeDialog", tr("Resize %1").arg(nameText(level.plan().name)), sheet,
                   {cancelButton(), accept}, {400, 0});
    width->setFocus();
    width->selectAll();
    onAccepting(dialog, parent,
                [=, &level] { level.commit(tr("resize"), cropped(level.pack(), level.drawing(), box())); });
}

} // namespace yendor
