#include "forms/army/OwnSpellDialog.h"

#include "forms/common/Controls.h"
#include "forms/common/DialogButtons.h"
#include "forms/common/Theme.h"
#include "forms/rules/SpellEditor.h"
#include "rules/base/Tr.h"

#include <QBoxLayout>

namespace vaward {

OwnSpellDialog::OwnSpellDialog(const SharedRules &rules, Spell spell, QWidget *parent)
    : QDialog(parent), m_spell(std::move(spell))
{
    setObjectName("ownSpellDialog");
    setWindowTitle(Tr::tr("A spell of your own"));
    auto *editor = new SpellEditor;
    editor->present(rules, m_spell);
    auto *content = new QWidget;
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addWidget(editor);
    column->addStretch();

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(makeScroller(content), 1);
    QPushButton *done = addDialogButtons(*this, Tr::tr("OK"));
    const auto take = [=, this](const Spell &edited) {
        m_spell = edited;
        done->setEnabled(!m_spell.name.source.trimmed().isEmpty());
    };
    connect(editor, &SpellEditor::edited, this, take);
    take(m_spell);
    resize(scaled(600), scaled(560));
}

} // namespace vaward
