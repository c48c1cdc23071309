#include "forms/rules/ModifierEditor.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "forms/fields/FieldForm.h"
#include "rules/wording/ModifierSentence.h"

#include <QBoxLayout>

namespace vaward {

ModifierEditor::ModifierEditor(QWidget *parent, Details details)
    : QWidget(parent), m_words(makeParagraph({}, TextRole::Strong)), m_sentence(new FieldForm("modifier"))
{
    m_words->setObjectName("modifier-words");
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(scaled(10));
    layout->addWidget(m_words);
    layout->addWidget(m_sentence);
    connect(m_sentence, &FieldForm::edited, this, &ModifierEditor::take);
    if (details == Details::Shown) {
        m_details = new FieldForm("modifier");
        layout->addWidget(m_details);
        connect(m_details, &FieldForm::edited, this, &ModifierEditor::take);
    }
}

void ModifierEditor::present(const SharedRules &rules, const Modifier &modifier, const DistanceStyle &style)
{
    m_rules = rules;
    m_style = style;
    if (modifier != m_draft.modifier())
        m_draft = ModifierDraft(modifier);
    refresh();
}

void ModifierEditor::focusFirst()
{
    m_sentence->focusFirst();
}

void ModifierEditor::take(const QString &key, const QVariant &value, bool typed)
{
    const Modifier before = m_draft.modifier();
    const bool taken = m_draft.set(*m_rules, key, value).has_value();
    refresh();
    const Modifier after = m_draft.modifier();
    if (taken && after != before)
        emit edited(after, typed ? key : QString());
}

void ModifierEditor::refresh()
{
    m_words->setText(modifierSentence(*m_rules, m_draft.modifier(), m_style));
    m_sentence->present(m_draft.sentenceFields(*m_rules));
    if (m_details)
        m_details->present(m_draft.detailFields(*m_rules));
}

} // namespace vaward
