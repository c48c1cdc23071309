#pragma once

#include "rules/edit/RuleFields.h"

#include <QWidget>

class QLabel;

namespace vaward {

/// One field of a FieldForm: its label, the control that suits it, and its hint.
class FieldControl : public QWidget
{
public:
    using Report = std::function<void(const QVariant &)>;

    /// `report` is called for what the player does, never for present().
    static FieldControl *create(const RuleField &field, const QString &objectName, Report report,
                                QWidget *parent);

    /// Whether it can show `field`, which has its key.
    bool suits(const RuleField &field) const;
    void present(const RuleField &field);
    /// In the order of the Tab key.
    virtual QList<QWidget *> stops() const { return {m_control}; }

protected:
    FieldControl(RuleField field, Report report, QWidget *parent);

    void adopt(QWidget *control);
    const RuleField &field() const { return m_field; }
    /// While this runs present() leaves the control alone, so that typing is not disturbed.
    void report(const QVariant &value);
    /// Empty to show the hint again.
    void object(const QString &objection);
    virtual void showValue() = 0;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void showTitle();

    RuleField m_field;
    Report m_report;
    QWidget *m_control = nullptr;
    QLabel *m_title = nullptr;
    QLabel *m_hint = nullptr;
    bool m_reporting = false;
};

bool isInSentence(const RuleField &field);

} // namespace vaward
