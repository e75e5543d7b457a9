import{a}from"./chunk-I3S6XXEL.js";import"./chunk-NJFWTDMM.js";import"./chunk-5I35M635.js";export{a as filming};
