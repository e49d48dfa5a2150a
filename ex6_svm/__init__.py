"""Exercise 6: support vector machines, and a spam classifier.

The notation is the lectures':

    m, n          the numbers of examples and of features
    X, y          the training set, (m, n) and (m,); X has no column of ones, and y holds 0 and 1
    Xval, yval    the validation set, on which C and σ are chosen
    C             the price of an example inside the margin; it acts as 1/λ
    sigma         σ, the width of the Gaussian kernel
    w, b          the weights and the intercept of a linear SVM
    alphas        α, the weight of each example; those above 0 are the support vectors'
    word_indices  the numbers of a message's words in the vocabulary, from 1
"""

from ex2_logistic import plotData
from ex6_svm.dataset3_params import dataset3Params
from ex6_svm.email_features import emailFeatures
from ex6_svm.gaussian_kernel import gaussianKernel
from ex6_svm.get_vocab_list import getVocabList
from ex6_svm.lesson.data import load_data
from ex6_svm.linear_kernel import linearKernel
from ex6_svm.porter_stemmer import porterStemmer
from ex6_svm.process_email import processEmail
from ex6_svm.read_file import readFile
from ex6_svm.split_email import splitEmail
from ex6_svm.svm_predict import svmPredict
from ex6_svm.svm_train import svmTrain
from ex6_svm.visualize_boundary import visualizeBoundary
from ex6_svm.visualize_boundary_linear import visualizeBoundaryLinear

__all__ = [
    "dataset3Params",
    "emailFeatures",
    "gaussianKernel",
    "getVocabList",
    "linearKernel",
    "load_data",
    "plotData",
    "porterStemmer",
    "processEmail",
    "readFile",
    "splitEmail",
    "svmPredict",
    "svmTrain",
    "visualizeBoundary",
    "visualizeBoundaryLinear",
]
