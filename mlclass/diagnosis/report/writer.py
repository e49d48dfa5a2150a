"""Write a diagnosis in words, tables and figures."""

import numpy as np

from c2w3_advice import eval_cat_err, precision_recall_f1
from c2w3_advice.lesson.confusion import confusion_matrix
from coursekit.reports.numerals import display
from coursekit.reports.report import Report
from mlclass.diagnosis.report import figures
from mlclass.diagnosis.report.advice import DRIFT, leak_in_words, meaning, on_more_data, remedies
from mlclass.diagnosis.report.split_in_words import notes_on_split, sizes_of_sets
from mlclass.diagnosis.study.experiment import HALF, Outcome
from mlclass.diagnosis.study.measures import MissedF1
from mlclass.diagnosis.study.plan import Study
from mlclass.diagnosis.wording import counted, listed, quoted


def short(number: float) -> str:
    return display(number, digits=3)


class Writer:
    def __init__(self, report: Report, study: Study) -> None:
        self.report, self.dataset, self.treatments = report, study.dataset, study.treatments
        self.study, self.family, self.measure = study, study.family, study.measure

    def data(self) -> None:
        report, dataset = self.report, self.dataset
        report.part(
            "The data",
            f"Predicting {quoted(dataset.target_name)} is taken for {dataset.task}, "
            f"{dataset.why_this_task}. --task overrides.",
        )
        if dataset.classes:
            counts = np.bincount(dataset.y)
            shares = (f"{quoted(dataset.classes[k])} ({counts[k]:,})" for k in self._classes)
            report.say(f"The classes and their rows: {listed(shares, most=12)}.")
        for note in dataset.notes:
            report.say(note)
        for note in [*notes_on_split(self.study), sizes_of_sets(self.study)]:
            report.say(note)
        for leak in self.study.leaks:
            report.say(leak_in_words(leak))
        alike: dict[str, list[str]] = {}
        for name, treatment in self.treatments:
            alike.setdefault(treatment, []).append(name)
        rows = [(listed(names, most=40), treatment) for treatment, names in alike.items()]
        report.table(["Columns", "Treatment"], rows)
        report.say(self._what_errors_are())

    def outcome(self, outcome: Outcome) -> None:
        if isinstance(self.measure, MissedF1):
            self._precision_and_recall(outcome, self.measure)
        self._curves(outcome)
        self._test(outcome)
        self._verdict(outcome)

    @property
    def _classes(self) -> list[int]:
        names = self.dataset.classes
        return sorted(range(len(names)), key=names.__getitem__)

    def _what_errors_are(self) -> str:
        name = self.measure.name
        if not isinstance(self.measure, MissedF1):
            return f"Every error below is {name}."
        first, *others = self.measure.classes
        whose = "averaged over them" if others else f"of {quoted(self.dataset.classes[first])}"
        return f"The classes are skewed, so every error below is {name}, with the F1 {whose}."

    def _precision_and_recall(self, outcome: Outcome, measure: MissedF1) -> None:
        report, names = self.report, self.dataset.classes
        y, yhat = self.dataset.y[self.study.split.test], outcome.test_predictions
        report.part("Precision, recall and F1", "The tuned model, on the test rows.")
        report.table(
            ["Class", "Rows", "Precision", "Recall", "F1"],
            [
                (names[k], np.sum(y == k), *map(short, precision_recall_f1(y == k, yhat == k)))
                for k in self._classes
                if k in measure.classes
            ],
        )
        threshold = outcome.tuned.threshold
        if threshold is not None:
            report.say(
                f"It answers {quoted(names[measure.classes[0]])} from a probability of "
                f"{threshold:g} up: the threshold with the best F1 on the validation rows."
            )
        commonest = np.bincount(self.dataset.y[self.study.split.training_rows]).argmax()
        report.say(
            f"Its accuracy, {1 - eval_cat_err(y, yhat):.1%}, says little: always answering "
            f"{quoted(names[commonest])} scores {np.mean(y == commonest):.1%}."
        )
        if len(names) <= 10:
            matrix = confusion_matrix(y, yhat, len(names))
            report.table(
                ["True \\ predicted", *(names[k] for k in self._classes)],
                [(names[k], *matrix[k, self._classes]) for k in self._classes],
            )

    def _curves(self, outcome: Outcome) -> None:
        report, family, tuning = self.report, self.family, outcome.tuning
        chosen = f"{family.setting} = {family.settings[outcome.chosen]:g}"
        report.part(
            "The validation curve",
            f"The model, {family.description}, is fitted with each {family.setting}. The simplest "
            f"whose validation error is within a standard error of the lowest has {chosen}.",
        )
        report.table(
            [family.setting, "Training error", "Validation error"],
            [
                (f"{setting:g}", short(trial.train_error), short(trial.val_error))
                for setting, trial in zip(family.settings, tuning, strict=True)
            ],
        )
        figure = figures.validation_curve(family, outcome, self.measure.name)
        report.figure("validation-curve", figure, "The model grows more flexible to the right.")

        errors_val = [trial.val_error for trial in outcome.learning]
        report.part(
            "The learning curve",
            f"At {chosen}, the validation error is {short(errors_val[HALF])} with half of the "
            f"training rows, and {short(errors_val[-1])} with all of them.",
        )
        figure = figures.learning_curve(outcome, self.measure.name)
        report.figure("learning-curve", figure, f"The errors at {chosen}, as the rows grow.")

    def _test(self, outcome: Outcome) -> None:
        classes, constant = self.dataset.classes, outcome.constant
        guess = quoted(classes[int(constant)]) if classes else display(constant, digits=5)
        errors = outcome.test_error, outcome.constant_test_error
        self.report.part(
            "The test error",
            f"On the {len(self.study.split.test):,} rows that had no part in any choice, the "
            f"error is {short(errors[0])}. The constant guess {guess} has {short(errors[1])}.",
        )
        if self.study.leaks:
            self.report.say("With a leak, that is not the error to expect: see the verdict.")
        elif not classes:
            ours, constants = (short(np.sqrt(2 * error)) for error in errors)
            self.report.say(
                f"In the target's own unit, as a root mean square: {ours} against {constants}."
            )

    def _verdict(self, outcome: Outcome) -> None:
        report, evidence = self.report, outcome.evidence
        report.part("The numbers behind the verdict", self._whose_baseline(outcome))
        errors = outcome.baseline, outcome.tuned.train_error, outcome.tuned.val_error
        report.table(["Baseline", "Training error", "Validation error"], [map(short, errors)])
        gaps = {
            f"Bias: {evidence.bias_is_from} − baseline": evidence.bias,
            "Variance: validation − training": evidence.variance,
        }
        if evidence.drift:
            del gaps["Variance: validation − training"]
            gaps["Variance: held-out dates − training"] = evidence.variance
            gaps["Change over time: validation − training"] = evidence.drift
        report.table(
            ["Gap", "Size", "Large from", "Sampling error", "Finding"],
            [
                (name, *map(short, [gap.size, gap.large_from, gap.sampling_error]), gap.finding)
                for name, gap in gaps.items()
            ],
        )
        report.say("A gap counts only if it is both large and beyond its sampling error.")
        if evidence.drift:
            report.say("To measure variance, every fourth training date was held out of one fit.")
        if evidence.changes_over_time and evidence.faults:
            report.say(DRIFT)
        if evidence.bias_is_from == "validation":
            report.say(
                "The baseline depends on the luck of the validation rows, and no variance shows. "
                "So bias is measured on those same rows, where that luck cancels."
            )

        report.part(f"Verdict: {evidence.verdict}", meaning(evidence))
        if evidence.faults:
            report.say(f"Try {'; '.join(remedies(evidence, self.family))}.")
            report.say(f"The {self.family.setting} is tuned already, so start with the others.")
        report.say(on_more_data(self.study, outcome)[1])

    def _whose_baseline(self, outcome: Outcome) -> str:
        if outcome.strong_model is None:
            return "The baseline, the error that is achievable, is the one that you gave."
        strong, rows = outcome.strong_model
        on_some = f", fitted to {counted(rows, 'row')}" if rows < outcome.sizes[-1] else ""
        ours = min(trial.val_error for trial in outcome.tuning)
        return (
            "With no --baseline, the achievable error is taken to be the better validation error "
            f"of this kind of model ({short(ours)}) and of a linear one joined with boosted trees"
            f"{on_some} ({short(strong.val_error)}). Bias that the two share goes unseen."
        )
