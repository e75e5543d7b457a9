import{a}from"./chunk-HTZ4TASD.js";import"./chunk-R5JVIND2.js";import"./chunk-5I35M635.js";export{a as filming};
