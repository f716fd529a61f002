#include "editor/forms/row_form.h"

#include <QBoxLayout>

namespace yendor {

RowForm::RowForm(PackDocument& /*document*/) {
    setMinimumWidth(360);
    new QVBoxLayout(this);
}

void RowForm::showRows(TableId /*table*/, std::vector<int> /*ids*/) {}
void RowForm::showField(const Place& /*place*/) {}
void RowForm::focusField(std::string_view /*column*/) {}

void RowForm::addInsight(TableId /*table*/, QWidget* widget) {
    layout()->addWidget(widget);
}

} // namespace yendor
