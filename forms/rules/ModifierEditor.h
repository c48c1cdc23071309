#pragma once

#include "rules/edit/ModifierDraft.h"

#include <QWidget>

class QLabel;

namespace vaward {

class FieldForm;

/// One modifier as a sentence with drop-downs, and that sentence in plain words above them.
class ModifierEditor : public QWidget
{
    Q_OBJECT

public:
    /// Details are the reason, stacking, options and ruling, which a scenario's special rule can do without.
    enum class Details { Shown, Hidden };

    explicit ModifierEditor(QWidget *parent = nullptr, Details details = Details::Shown);

    /// Safe to call from edited().
    void present(const SharedRules &rules, const Modifier &modifier, const DistanceStyle &style = {});
    void focusFirst();

signals:
    /// `mergeKey` is for Editing::change: empty, except while a text or number is typed.
    void edited(const vaward::Modifier &modifier, const QString &mergeKey);

private:
    void take(const QString &key, const QVariant &value, bool typed);
    void refresh();

    SharedRules m_rules;
    DistanceStyle m_style;
    ModifierDraft m_draft;
    QLabel *m_words;
    FieldForm *m_sentence;
    FieldForm *m_details = nullptr;
};

} // namespace vaward
