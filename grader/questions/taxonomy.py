"""The four axes along which learning problems differ, and the options on each."""

from typing import NamedTuple


class Option(NamedTuple):
    needs: str
    """What a scenario must be like for the option to fit. It names no other option."""
    spellings: tuple[str, ...]


HYBRID = "online with batch retraining"

AXES = {
    "output": {
        "binary classification": Option(
            "It needs each input to get one of exactly two answers.",
            ("binary", "二元", "二元分類", "二分類", "是非題"),
        ),
        "multiclass": Option(
            "It needs each input to get exactly one class from a fixed list of three or more.",
            ("multiclass classification", "多類別", "多類別分類", "多元分類", "多分類", "多類分類"),
        ),
        "multilabel": Option(
            "It needs each input to get a set of tags, any number of which can hold at once.",
            ("multilabel classification", "多標籤", "多標籤分類"),
        ),
        "regression": Option(
            "It needs the output to be a real number, where a near miss is better than a far one.",
            ("迴歸", "回歸", "迴歸分析", "回歸分析"),
        ),
        "structured": Option(
            "It needs an output whose parts constrain each other, such as a sequence or a tree.",
            ("structure", "structured prediction", "結構", "結構化"),
        ),
        "image generation": Option(
            "It needs the output to be a whole picture.",
            ("generation", "影像生成", "圖像生成", "圖片生成"),
        ),
    },
    "label": {
        "supervised": Option(
            "It needs every example to come with its right output, from outside the input.",
            ("fully supervised", "監督", "有監督"),
        ),
        "unsupervised": Option(
            "It needs training to go without any target output or feedback.",
            ("非監督", "無監督"),
        ),
        "semi-supervised": Option(
            "It needs the right output for some training examples, and none for the others.",
            ("semi", "半監督"),
        ),
        "self-supervised": Option(
            "It needs the targets to be made from the inputs themselves.",
            ("self", "自監督", "自我監督"),
        ),
        "weakly supervised": Option(
            "It needs labels that only narrow the answer down, such as a class that it is not.",
            ("weak", "weakly", "weak supervision", "complementary labels", "弱監督"),
        ),
        "reinforcement": Option(
            "It needs a reward for the learner's own output, with the right output never shown.",
            ("rl", "強化", "增強"),
        ),
    },
    "protocol": {
        "batch": Option(
            "It needs the data to be handed over whole, and to be learned from only in that way.",
            ("offline", "批次", "批量", "整批"),
        ),
        "online": Option(
            "It needs all learning to happen example by example, on whichever comes next.",
            ("線上", "在線"),
        ),
        "active": Option(
            "It needs the learner to choose which examples get a label.",
            ("主動",),
        ),
        HYBRID: Option(
            "It needs both updates as examples arrive and a regular fresh start from stored data.",
            ("hybrid", "online with daily batch retraining", "online plus batch", "線上加批次"),
        ),
    },
    "input": {
        "concrete": Option(
            "It needs features that someone chose because each says something about the task.",
            ("具體",),
        ),
        "raw": Option(
            "It needs readings, such as pixels or sound samples, that say little one at a time.",
            ("原始",),
        ),
        "abstract": Option(
            "It needs features, such as ids, that have no physical meaning at all.",
            ("抽象",),
        ),
    },
}

AXIS_SPELLINGS = {
    "output": ("output space", "輸出", "輸出空間"),
    "label": ("labels", "data label", "標籤", "標記"),
    "protocol": ("協定", "協議"),
    "input": ("inputs", "input space", "feature", "features", "輸入", "輸入空間", "特徵"),
}
